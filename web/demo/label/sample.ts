const REVIEWS = `id,review,stars
1,"Arrived early and works perfectly, thank you",5
2,Die Lieferung hat leider drei Wochen gedauert,2
3,"Muy buena calidad, lo volvería a comprar",5
4,Le colis est arrivé ouvert et il manquait une pièce,1
5,思ったより小さかったですが、満足しています,4
6,The battery only lasts for about two hours,2
7,المنتج ممتاز والتوصيل سريع جدا,5
8,+1 would happily order from them again,5
9,"Não gostei, a cor é diferente da foto",2
10,Passt genau und sieht auch noch gut aus,5
11,Llegó con la caja rota y nadie me responde,1
12,Does what it says on the box,4
13,Świetny stosunek jakości do ceny,5
14,👍👍👍,5
`;

export const sampleFile = () => new File([REVIEWS], 'reviews.csv');
